vc_room(evidence SOURCES journal.cc result.cc USES base)
