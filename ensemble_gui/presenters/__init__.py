"""What each view shows: figures cut to the size of a screen, with their words."""
