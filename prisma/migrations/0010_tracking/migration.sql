-- The recorder now notes tracked mail, since it knows which mails were marked.
DROP FUNCTION note_tracked_mail() CASCADE;
