vc_room(admission
  SOURCES call_graph.cc expression_checker.cc foresight.cc form.cc guarantees.cc inputs.cc
          judge.cc literals.cc load.cc names.cc suite.cc type_checker.cc type_rules.cc
          workflow_form.cc workflow_types.cc
  USES base ir language)
