wick_add_python_test(setup)
wick_add_python_test(layers)
