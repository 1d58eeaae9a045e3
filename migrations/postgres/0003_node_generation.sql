-- A node of an earlier generation that was cut off from the database during the upgrade holds no
-- lock, so nobody sees it. This keeps it from renewing its lease or joining again when it is back.
-- Its old row may stay until its games are freed, hence NOT VALID.
ALTER TABLE nodes ADD COLUMN generation BIGINT;
ALTER TABLE nodes ADD CONSTRAINT this_node_must_be_upgraded
    CHECK (COALESCE(generation, 1) >= 2) NOT VALID;
