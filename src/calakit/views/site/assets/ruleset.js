const ruleset = {{ data | tojson }};
