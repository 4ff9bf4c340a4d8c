-- A statement that starts with a name is not a syntax error to Flink.
SELEC 1;
