"""Which English adverbials open their clause. One that may stand at either end is `free`, and left to a model.

A `link` stands in front whatever else does. Of those that are `always` there, a clause has room for one.
"""
