add_vc_scenario(shop DIRECTORY ../scenarios SERVE ../web LABELS browser nightly)
add_vc_scenario(locked DIRECTORY ../scenarios SERVE ../web RESOURCE_LOCK device "serial port")
