-- A made-up shop of about 150 MB, for `xcloud advise plan`. Load it into an empty database.
SELECT setseed(0.5);

CREATE TABLE customers AS
SELECT id, 'customer ' || id AS name, (random() * 199)::int AS city, (random() * 9)::int AS segment,
       date '2020-01-01' + (random() * 1800)::int AS joined
FROM generate_series(1, 50000) id;

CREATE TABLE products AS
SELECT id, 'product ' || id AS name, (random() * 99)::int AS category, (1 + random() * 499)::int AS price
FROM generate_series(1, 10000) id;

CREATE TABLE orders AS
SELECT id, (1 + random() * 49999)::int AS customer_id, date '2024-01-01' + id / 500 AS placed,
       (ARRAY['open', 'paid', 'paid', 'shipped', 'shipped', 'shipped', 'returned'])[1 + (random() * 6)::int] AS status,
       (random() * 100000)::int AS total, md5(id::text) AS reference
FROM generate_series(1, 300000) id;

CREATE TABLE items AS
SELECT id, 1 + (id - 1) / 3 AS order_id, (1 + random() * 9999)::int AS product_id, (1 + random() * 4)::int AS quantity
FROM generate_series(1, 900000) id;

CREATE TABLE reviews AS
SELECT id, (1 + random() * 9999)::int AS product_id, (1 + random() * 49999)::int AS customer_id,
       (1 + random() * 4)::int AS stars, repeat(md5(id::text), 2) AS body
FROM generate_series(1, 100000) id;

ALTER TABLE customers ADD PRIMARY KEY (id);
ALTER TABLE products ADD PRIMARY KEY (id);
ALTER TABLE orders ADD PRIMARY KEY (id);
ALTER TABLE items ADD PRIMARY KEY (id);
ALTER TABLE reviews ADD PRIMARY KEY (id);
CREATE INDEX ON customers (city);
CREATE INDEX ON products (category);
CREATE INDEX ON orders (customer_id);
CREATE INDEX ON orders (placed);
CREATE INDEX ON orders (total);
CREATE INDEX ON items (order_id);
CREATE INDEX ON items (product_id);
CREATE INDEX ON reviews (product_id);
CREATE INDEX ON reviews (customer_id);
