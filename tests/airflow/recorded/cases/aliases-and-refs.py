from airflow.sdk import DAG, Asset, AssetAlias, Metadata, task

DAILY, ALL, UNUSED = AssetAlias("aliases_daily"), AssetAlias("aliases_all"), AssetAlias("aliases_unused")
NAMED = Asset("aliases_named", "s3://aliases/named")
PLAIN = Asset("aliases_plain")


def seen(events):
    return [[event.asset.name, event.extra, event.source_task_id] for event in events]


with DAG("aliases_and_refs"):

    @task(outlets=[DAILY, ALL, UNUSED, Asset.ref(name="aliases_named"), Asset.ref(name="aliases_nowhere")])
    def publish(outlet_events):
        for alias in (DAILY, ALL):
            outlet_events[alias].add(Asset("aliases_new"), extra={"rows": 1})
        outlet_events[AssetAlias("aliases_undeclared")].add(Asset("aliases_lost"))
        outlet_events[Asset.ref(uri="s3://aliases/named")].extra = {"by": "ref"}
        yield Metadata(PLAIN, {"rows": 2}, alias=ALL)

    @task(inlets=[ALL, UNUSED, NAMED, Asset.ref(name="aliases_plain")])
    def read(inlet_events):
        return {
            "all": sorted(seen(inlet_events[ALL])),
            "unused": seen(inlet_events.for_asset_alias(name="aliases_unused")),
            "named": seen(inlet_events[Asset.ref(name="aliases_named")]),
            "plain": seen(inlet_events[3]),
        }

    @task(inlets=[Asset.ref(name="aliases_nowhere")])
    def dangling():
        pass

    @task(outlets=[UNUSED])
    def broken(outlet_events):
        outlet_events[UNUSED].add(PLAIN)
        raise ValueError

    publish() >> read()
    dangling(), broken()

SCHEDULES = {
    "daily": [DAILY],
    "unused": [UNUSED],
    "undeclared": [AssetAlias("aliases_undeclared")],
    "plain": [PLAIN],
    "both": ALL & NAMED,
    "by_name": [Asset.ref(name="aliases_named")],
    "by_uri": Asset.ref(uri="s3://aliases/named") | UNUSED,
    "inactive": [Asset.ref(name="aliases_new")],
}
for name, schedule in SCHEDULES.items():
    with DAG(f"aliases_and_refs_{name}", schedule=schedule):

        @task
        def consume(triggering_asset_events):
            return {
                f"{type(key).__name__} {key.name}": sorted(
                    [*seen([event])[0], sorted(alias.name for alias in event.source_aliases)] for event in events
                )
                for key, events in triggering_asset_events.items()
            }

        consume()
