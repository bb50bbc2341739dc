from airflow.sdk import dag, task

print("1. Top of the file")


@dag(schedule=None)
def watchdog():
    @task
    def count_orders():
        print("3. Inside the task")
        return 0

    @task
    def warn():
        print("No orders at all!")

    orders = count_orders()
    print("2. In the DAG, orders is a", type(orders).__name__)
    if orders == 0:
        warn()


watchdog()
