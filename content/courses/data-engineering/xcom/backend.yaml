moduleFiles: [s3_xcom.py]
config: { core.xcom_backend: s3_xcom.S3XCom }
buckets: [strizh-xcom]
