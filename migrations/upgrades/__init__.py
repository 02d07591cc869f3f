"""Old JSON to new, for the migrations and for the import of old files. Nothing else may know an old shape.

These import nothing of the bot's, so that no later change alters how old data reads.
Once released, they are never edited.
"""
