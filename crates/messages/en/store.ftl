### What the store of saves and history says. None ends in a full stop, because each may finish another sentence.

## A store that cannot be used
## $store is the path of its file, or `store-temporary`.

store-too-new = { $store } is from a newer version of Quizzard, and was left as it is; upgrade Quizzard to use it
store-corrupt = { $store } is corrupt, and was left as it is; use `quizzard restore`, or move it away to start afresh
# $cause is the system's own words, or one of the causes below.
store-unavailable = { $store } cannot be used ({ $cause }); free some space, check its permissions, or set QUIZZARD_HOME to another folder
store-damaged = { $store } holds a game that is too damaged to open; everything else in it is fine
store-deleted = { $store } was deleted or moved while in use; start Quizzard again to save afresh
store-restored = { $store } was restored from a backup while in use; start Quizzard again to go on from there
store-room-claimed = another copy of Quizzard has this room open, from { $store }; use that copy, or stop it
store-temporary = the temporary store

## Causes

store-cause-busy = another program is using it
store-cause-read-failed = a read failed

## Backups

backup-nothing-stored = there is nothing to back up in { $folder }
backup-exists = { $file } already exists; choose another name
backup-not-a-backup = { $file } is not a Quizzard backup, or is damaged; nothing was changed
backup-would-replace = { $folder } already has games, history or packs that the backup would replace
# $cause is the system's own words.
backup-file-unusable = cannot use { $file }: { $cause }
backup-in-play = a game is under way in a room, and restoring would lose what has been played so far; end that game, then try again
backup-replaces-store = The backup's rooms, classes, games, history and settings replace those that are here.
backup-replaces-packs = These packs and pictures differ, and are replaced by the backup's versions: { $files }
backup-keeps-packs = These packs and pictures are not in the backup, and stay as they are: { $files }
backup-takes-key = No host key is stored here, so the backup's key applies from the next start.
backup-copy-unreadable = That was deleted, but it may still be in { $file }. That file is a copy made before a backup was restored, and Quizzard cannot read it. Delete the copy under Backup on the home page, or by hand.
