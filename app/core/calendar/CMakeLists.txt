gravwall_room(USES gravwall_base)
