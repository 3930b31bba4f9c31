const gameRows = {{ rows | tojson }};
