"""Pearl Hunt: one of the shells hides a pearl. How many can you find in a row?"""
