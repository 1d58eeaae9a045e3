-- Only PostgreSQL checks this, since only there can nodes of two releases meet.
ALTER TABLE nodes ADD COLUMN generation BIGINT;
