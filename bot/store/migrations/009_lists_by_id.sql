-- A round refers to its list by id, so that it cannot be taken for a later list's of the same name.
UPDATE rounds SET setup = json_set(setup, '$.list_id', (
    SELECT id FROM word_lists WHERE word_lists.server_id = rounds.server_id
        AND fold(name) = fold(coalesce(json_extract(setup, '$.list_name'), 'serveur'))
))
WHERE NOT closed AND game = 'hangman' AND json_valid(setup)
    AND json_extract(setup, '$.mode') = 'server';

-- A practice round now counts as a try when it ends, and no longer when it is dealt.
UPDATE list_practice SET tries = tries - 1 WHERE (list_id, member_id, word) IN (
    SELECT json_extract(setup, '$.list_id'), owner_id, json_extract(setup, '$.word')
    FROM rounds WHERE NOT closed AND purpose = 'solo' AND json_valid(setup)
);

-- Whether the member has ever learnt the word. Unlike list_practice, this outlasts starting over.
ALTER TABLE list_tries ADD COLUMN is_learnt INTEGER NOT NULL DEFAULT 0;
UPDATE list_tries SET is_learnt = 1 WHERE is_practice AND found AND (
    (list_id, member_id, word) IN (SELECT list_id, member_id, word FROM list_practice WHERE is_learnt)
    OR (list_id, member_id) IN (SELECT list_id, member_id FROM list_member_results WHERE has_finished)
);
