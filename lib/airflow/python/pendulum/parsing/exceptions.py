class ParserError(ValueError):
    pass
