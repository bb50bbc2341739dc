class TimezoneError(ValueError):
    pass


class InvalidTimezone(TimezoneError):
    pass


class NonExistingTime(TimezoneError):
    pass


class AmbiguousTime(TimezoneError):
    pass
