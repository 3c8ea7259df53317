// Drivers look for these in the program's own file. Without them a machine with two GPUs picks the weak one.
extern "C" {
__declspec(dllexport) unsigned long NvOptimusEnablement = 1;
__declspec(dllexport) int AmdPowerXpressRequestHighPerformance = 1;
}
