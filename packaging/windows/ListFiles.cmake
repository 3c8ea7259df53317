# Run by CPack: lists what is installed, each folder after its contents. An upgrade and the uninstaller remove only that.
file(GLOB_RECURSE paths LIST_DIRECTORIES true RELATIVE "${CPACK_TEMPORARY_DIRECTORY}" "${CPACK_TEMPORARY_DIRECTORY}/*")
list(SORT paths ORDER DESCENDING)
list(JOIN paths "\n" text)
string(REPLACE "/" "\\" text "${text}")
file(WRITE "${CPACK_TEMPORARY_DIRECTORY}/installed.txt" "${text}\n")
