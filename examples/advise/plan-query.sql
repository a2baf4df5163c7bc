-- How many units were in the orders below some total?
SELECT o.status, sum(i.quantity)
FROM orders o JOIN items i ON i.order_id = o.id
WHERE o.total < $1
GROUP BY o.status;
