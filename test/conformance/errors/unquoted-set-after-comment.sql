-- An unquoted SET fails after a comment.
SET table.dml-sync=true;
