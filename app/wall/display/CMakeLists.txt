gravwall_room(USES gravwall_settings)
