-- Rows cannot be updated in place.
UPDATE orders SET amount = 1;
