vc_room(runtime
  SOURCES dialogs.cc
          element_acts.cc evaluator.cc eventual.cc expectations.cc interpreter.cc keys.cc
          readings.cc record_list.cc record_walk.cc
          session.cc url.cc value.cc vocabulary.cc
          words/acts.cc words/observations.cc words/targets.cc words/values.cc
          words/windows.cc words/declarations.cc precautions.cc
          downloads.cc drag.cc pursuit.cc scroll.cc slide.cc words/gestures.cc words/transfers.cc
  USES base ir admission locator evidence)
