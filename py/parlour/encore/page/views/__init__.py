"""What stands round the table: the lobby, its sheets and its dialogs. All are pure."""
