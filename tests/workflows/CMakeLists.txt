# Workflows that do work, and the commands around them, through vc as a user runs it.

foreach(topic loops jobs tools)
  vc_python_test(workflows.${topic} ${topic}_test.py)
  set_tests_properties(workflows.${topic} PROPERTIES LABELS workflows)
endforeach()

add_vc_scenario(workflow_values
  DIRECTORY scenarios SERVE web SOURCES values_test.cc LABELS workflows)
