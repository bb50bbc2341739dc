"""Only the exception that S3Hook raises."""
