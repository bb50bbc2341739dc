class PendulumException(Exception):
    pass
