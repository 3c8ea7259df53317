#!/bin/sh
# Runs the program of this name in libexec, with the bundle's libraries.
self=$(readlink -f "$0")
bundle=${self%/bin/*}

# Sets a variable. The wall gives the operator's programs the value that it had outside the bundle.
replace() {
    eval "export GRAVWALL_OUTSIDE_$1=\"\${$1-}\""
    export "$1=$2"
}

# The loader takes $ORIGIN for the program's folder, whatever characters are in its name.
libraries=\$ORIGIN/../lib${LD_LIBRARY_PATH:+:$LD_LIBRARY_PATH}
installed=$(PATH=$PATH:/sbin:/usr/sbin ldconfig -p 2>/dev/null)
for spare in "$bundle"/lib/spare/*; do
    case $installed in
    *"	${spare##*/} (libc6,"[!\ ]*) ;; # The machine has it for 64 bits.
    *) libraries=$libraries:\$ORIGIN/../lib/spare/${spare##*/} ;;
    esac
done
# A container is often given NVIDIA's driver in this folder, and without the file that announces it to EGL.
replace LD_LIBRARY_PATH "$libraries:/usr/local/nvidia/lib64"
replace __EGL_VENDOR_LIBRARY_DIRS \
    "${__EGL_VENDOR_LIBRARY_DIRS:-$bundle/share/gravwall:/etc/glvnd/egl_vendor.d:/usr/share/glvnd/egl_vendor.d}"
replace FONTCONFIG_FILE "${FONTCONFIG_FILE:-$bundle/share/gravwall/fonts.conf}"
# The plugins of another Qt would not fit.
for name in QT_PLUGIN_PATH QT_QPA_PLATFORM_PLUGIN_PATH QML_IMPORT_PATH QML2_IMPORT_PATH; do
    replace "$name" ""
done
replace GRAVWALL_EGLFS_INTEGRATION "${GRAVWALL_EGLFS_INTEGRATION:-headless}"
exec "$bundle/libexec/${self##*/}" "$@"
