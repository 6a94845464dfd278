# vc_test as its users meet it: from CMake projects outside the checkout, and on the command line.

# consumer_test(<name> <fixture that it needs> <script> [<argument>...])
function(consumer_test name fixture script)
  vc_python_test(consumer.${name} ${script} ${ARGN})
  set_tests_properties(consumer.${name} PROPERTIES
    LABELS consumer FIXTURES_REQUIRED "consumer_install;${fixture}")
endfunction()

vc_python_test(consumer:install prepare.py install)
vc_python_test(consumer:remove prepare.py remove)
set_tests_properties(consumer:install PROPERTIES FIXTURES_SETUP consumer_install LABELS consumer)
set_tests_properties(consumer:remove PROPERTIES FIXTURES_CLEANUP consumer_install LABELS consumer)

# The same topics, on project/ as built through find_package and through FetchContent.
foreach(way found fetched)
  consumer_test(${way}:build "" prepare.py ${way})
  set_tests_properties(consumer.${way}:build PROPERTIES FIXTURES_SETUP consumer_${way} TIMEOUT 1200)
  foreach(topic apps bad_input browsers discovery junit kills selection written)
    consumer_test(${way}.${topic} consumer_${way} ${topic}_test.py)
    set_tests_properties(consumer.${way}.${topic} PROPERTIES
      RESOURCE_LOCK consumer_${way} ENVIRONMENT_MODIFICATION VC_CONSUMER_WAY=set:${way})
  endforeach()
endforeach()
# It takes longest, so it starts first.
set_tests_properties(consumer:install consumer.fetched:build PROPERTIES COST 1000)

foreach(topic cli_files cli_run docs generators keywords)
  consumer_test(${topic} "" ${topic}_test.py)
endforeach()
