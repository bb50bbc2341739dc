class ClientError(Exception):
    def __init__(self, error_response: dict[str, dict[str, str]], operation_name: str) -> None:
        code, message = error_response["Error"]["Code"], error_response["Error"]["Message"]
        super().__init__(f"An error occurred ({code}) when calling the {operation_name} operation: {message}")
        self.response = error_response
        self.operation_name = operation_name
