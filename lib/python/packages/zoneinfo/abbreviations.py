"""What `%Z` prints. The host knows only offsets, so the customary names are listed here."""

_CONTINENTAL = {0: "WET/WEST", 1: "CET/CEST", 2: "EET/EEST"}
_NORTH_AMERICAN = {-3.5: "NST/NDT", -4: "AST/ADT", -5: "EST/EDT", -6: "CST/CDT", -7: "MST/MDT", -8: "PST/PDT"}
_AMERICAN = {**_NORTH_AMERICAN, -9: "AKST/AKDT", -10: "HST/HDT"}

# By the standard offset in hours.
_BY_REGION: dict[str, dict[float, str]] = {
    "Africa": {0: "GMT", 1: "WAT", 2: "CAT", 3: "EAT"},
    "America": _AMERICAN,
    "Australia": {8: "AWST", 9.5: "ACST/ACDT", 10: "AEST/AEDT"},
    "Canada": _AMERICAN,
    "Europe": {**_CONTINENTAL},
    "US": _AMERICAN,
}

_ZONES_BY_NAME = {
    "UTC": "UTC",
    "GMT/BST": "GMT London",
    "GMT/IST": "Dublin",
    "CET/CEST": "CET Algiers Tunis",
    "EET/EEST": "EET Cairo Beirut Nicosia",
    "MSK/MSD": "Moscow Kirov Simferopol Volgograd",
    "SAST": "Johannesburg",
    "IST/IDT": "Jerusalem Kolkata Calcutta",
    "PKT": "Karachi",
    "WIB": "Jakarta",
    "CST/CDT": "Shanghai Taipei Havana",
    "HKT": "Hong_Kong",
    "PST": "Manila",
    "JST": "Tokyo",
    "KST": "Seoul",
    "EST": "EST",
    "HST": "Honolulu",
    "NZST/NZDT": "Auckland",
    "": "Asuncion Bogota Caracas Guayaquil La_Paz Lima Manaus Santiago Casablanca",
}
_BY_ZONE = {zone: names for names, zones in _ZONES_BY_NAME.items() for zone in zones.split()}


def abbreviation(key: str, offset: int, saving: int) -> str:
    region, city = key.split("/")[0], key.split("/")[-1]
    names = _BY_ZONE.get(city, _BY_REGION.get(region, {}).get((offset - saving) / 3600))
    if names:
        return names.split("/")[-1 if saving else 0]
    hours, minutes = divmod(abs(offset) // 60, 60)
    return f"{'-' if offset < 0 else '+'}{hours:02}" + (f"{minutes:02}" if minutes else "")
