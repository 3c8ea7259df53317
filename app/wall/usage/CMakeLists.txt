gravwall_room(USES gravwall_input)
