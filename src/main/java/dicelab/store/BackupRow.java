package dicelab.store;

/** What one line of an export holds. */
sealed interface BackupRow permits EntryRow, ClassRow {}
