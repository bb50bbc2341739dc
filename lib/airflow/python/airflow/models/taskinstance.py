class TaskInstance:
    """Good for annotations only. The `ti` that a task gets is another class."""
