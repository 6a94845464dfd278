vc_room(evidence SOURCES journal.cc output.cc result.cc USES base)
