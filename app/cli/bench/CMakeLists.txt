gravwall_room(USES gravwall_backend gravwall_scenery Qt6::OpenGL)
