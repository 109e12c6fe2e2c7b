-- Whether something has been erased since the file was last rewritten. An upgrade counts as that.
ALTER TABLE uptime ADD COLUMN is_to_be_rewritten INTEGER NOT NULL DEFAULT 1;
