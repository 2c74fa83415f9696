print("Set 1: Minimum links to open is 2")
