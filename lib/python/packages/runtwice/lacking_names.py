"""By `module` or `module:Class`. Written by scripts/real-airflow/lacking-names.ts."""

LACKING = {
    "dateutil.parser": """
        DEFAULTPARSER DEFAULTTZPARSER UnknownTimezoneWarning isoparser parser parserinfo
    """,
    "dateutil.relativedelta": """
        integer_types weekdays
    """,
    "dateutil.relativedelta:relativedelta": """
        day days hour hours leapdays microsecond microseconds minute minutes month months normalized second seconds
        weekday weeks year years
    """,
    "dateutil.tz": """
        DeprecatedTzFormatWarning EPOCH EPOCHORDINAL TZFILES TZPATHS ZERO datetime_ambiguous datetime_exists enfold
        resolve_imaginary string_types tzfile tzical tzlocal tzname_in_python2 tzoffset tzrange tzrangebase tzstr tzwin
        tzwinlocal
    """,
    "httpx": """
        ASGITransport AsyncBaseTransport AsyncByteStream AsyncClient AsyncHTTPTransport Auth BaseTransport BasicAuth
        ByteStream CloseError CookieConflict Cookies DecodingError DigestAuth HTTPTransport Headers InvalidURL Limits
        LocalProtocolError MockTransport NetRCAuth PoolTimeout ProtocolError Proxy ProxyError QueryParams ReadError
        RemoteProtocolError RequestNotRead ResponseNotRead StreamClosed StreamConsumed StreamError SyncByteStream URL
        USE_CLIENT_DEFAULT WSGITransport WriteError WriteTimeout codes create_ssl_context main options stream
    """,
    "httpx._client:Client": """
        auth build_request cookies event_hooks is_closed max_redirects options params send stream timeout trust_env
    """,
    "httpx._client:Timeout": """
        as_dict connect pool read write
    """,
    "httpx._models:Request": """
        aread extensions read stream
    """,
    "httpx._models:Response": """
        aclose aiter_bytes aiter_lines aiter_raw aiter_text aread charset_encoding close cookies default_encoding
        elapsed extensions has_redirect_location history http_version is_closed is_informational is_stream_consumed
        iter_bytes iter_lines iter_raw iter_text links next_request num_bytes_downloaded read stream
    """,
    "jinja2": """
        BytecodeCache FileSystemBytecodeCache MemcachedBytecodeCache ModuleLoader PackageLoader PrefixLoader
        clear_caches make_logging_undefined pass_eval_context select_autoescape
    """,
    "pendulum": """
        DAYS_PER_WEEK Formatter HOURS_PER_DAY MINUTES_PER_HOUR MONTHS_PER_YEAR SECONDS_PER_DAY SECONDS_PER_HOUR
        SECONDS_PER_MINUTE WEEKS_PER_YEAR YEARS_PER_CENTURY YEARS_PER_DECADE format_diff freeze get_locale locale
        set_local_timezone set_locale test_local_timezone timezones travel travel_back travel_to week_ends_at
        week_starts_at
    """,
    "pendulum.date": """
        MONTHS_PER_YEAR YEARS_PER_CENTURY YEARS_PER_DECADE
    """,
    "pendulum.date:Date": """
        average is_anniversary is_birthday
    """,
    "pendulum.datetime": """
        ATOM COOKIE MINUTES_PER_HOUR MONTHS_PER_YEAR RFC1036 RFC1123 RFC2822 RFC822 RFC850 RSS SECONDS_PER_DAY
        SECONDS_PER_MINUTE W3C YEARS_PER_CENTURY YEARS_PER_DECADE
    """,
    "pendulum.datetime:DateTime": """
        EPOCH get_offset
    """,
    "pendulum.duration": """
        AbsoluteDuration PYPY SECONDS_PER_DAY SECONDS_PER_HOUR SECONDS_PER_MINUTE US_PER_SECOND
    """,
    "pendulum.exceptions": """
        ParserError
    """,
    "pendulum.formatting": """
        Formatter
    """,
    "pendulum.interval": """
        MONTHS_PER_YEAR
    """,
    "pendulum.parsing": """
        DEFAULT_OPTIONS parse_iso8601 with_extensions
    """,
    "pendulum.time": """
        SECS_PER_HOUR SECS_PER_MIN USECS_PER_SEC
    """,
    "pendulum.time:Time": """
        add_timedelta closest diff diff_for_humans farthest subtract_timedelta
    """,
    "pendulum.tz": """
        POST_TRANSITION PRE_TRANSITION TRANSITION_ERROR get_local_timezone set_local_timezone test_local_timezone
        timezones
    """,
    "pendulum.tz.timezone": """
        POST_TRANSITION PRE_TRANSITION TRANSITION_ERROR
    """,
    "pendulum.tz.timezone:PendulumTimezone": """
        name
    """,
    "pendulum.tz.timezone:Timezone": """
        clear_cache from_file no_cache
    """,
    "psycopg2": """
        BINARY DATETIME Date DateFromTicks NUMBER ROWID STRING Time TimeFromTicks Timestamp TimestampFromTicks
        threadsafety
    """,
    "psycopg2._adaptation:Adapted": """
        buffer encoding prepare
    """,
    "psycopg2._connection:connection": """
        DataError DatabaseError Error IntegrityError InterfaceError InternalError NotSupportedError OperationalError
        ProgrammingError Warning async async_ binary_types cancel deferrable dsn fileno get_backend_pid
        get_dsn_parameters get_native_connection get_parameter_status info isexecuting lobject notifies pgconn_ptr poll
        protocol_version reset server_version set_client_encoding string_types tpc_begin tpc_commit tpc_prepare
        tpc_recover tpc_rollback xid
    """,
    "psycopg2._cursor:Column": """
        table_column table_oid
    """,
    "psycopg2._cursor:cursor": """
        binary_types cast lastrowid nextset pgresult_ptr row_factory scroll scrollable setinputsizes setoutputsize
        string_types typecaster tzinfo_factory
    """,
    "psycopg2.errorcodes": """
        AMBIGUOUS_PARAMETER BRANCH_TRANSACTION_ALREADY_ACTIVE CANNOT_CONNECT_NOW CANT_CHANGE_RUNTIME_PARAM
        CLASS_CARDINALITY_VIOLATION CLASS_CASE_NOT_FOUND CLASS_CONFIGURATION_FILE_ERROR CLASS_CONNECTION_EXCEPTION
        CLASS_DATA_EXCEPTION CLASS_DEPENDENT_PRIVILEGE_DESCRIPTORS_STILL_EXIST CLASS_DIAGNOSTICS_EXCEPTION
        CLASS_EXTERNAL_ROUTINE_EXCEPTION CLASS_EXTERNAL_ROUTINE_INVOCATION_EXCEPTION CLASS_FEATURE_NOT_SUPPORTED
        CLASS_FOREIGN_DATA_WRAPPER_ERROR CLASS_INSUFFICIENT_RESOURCES CLASS_INTEGRITY_CONSTRAINT_VIOLATION
        CLASS_INTERNAL_ERROR CLASS_INVALID_AUTHORIZATION_SPECIFICATION CLASS_INVALID_CATALOG_NAME
        CLASS_INVALID_CURSOR_NAME CLASS_INVALID_CURSOR_STATE CLASS_INVALID_GRANTOR CLASS_INVALID_ROLE_SPECIFICATION
        CLASS_INVALID_SCHEMA_NAME CLASS_INVALID_SQL_STATEMENT_NAME CLASS_INVALID_TRANSACTION_INITIATION
        CLASS_INVALID_TRANSACTION_STATE CLASS_INVALID_TRANSACTION_TERMINATION CLASS_LOCATOR_EXCEPTION CLASS_NO_DATA
        CLASS_OBJECT_NOT_IN_PREREQUISITE_STATE CLASS_OPERATOR_INTERVENTION CLASS_PL_PGSQL_ERROR
        CLASS_PROGRAM_LIMIT_EXCEEDED CLASS_SAVEPOINT_EXCEPTION CLASS_SNAPSHOT_FAILURE CLASS_SQL_ROUTINE_EXCEPTION
        CLASS_SQL_STATEMENT_NOT_YET_COMPLETE CLASS_SUCCESSFUL_COMPLETION CLASS_SYNTAX_ERROR_OR_ACCESS_RULE_VIOLATION
        CLASS_SYSTEM_ERROR CLASS_TRANSACTION_ROLLBACK CLASS_TRIGGERED_ACTION_EXCEPTION
        CLASS_TRIGGERED_DATA_CHANGE_VIOLATION CLASS_WARNING CLASS_WITH_CHECK_OPTION_VIOLATION CLASS_XQUERY_ERROR
        COLLATION_MISMATCH CONFIGURATION_LIMIT_EXCEEDED CONFIG_FILE_ERROR CONNECTION_DOES_NOT_EXIST CONNECTION_EXCEPTION
        CONTAINING_SQL_NOT_PERMITTED CRASH_SHUTDOWN DATABASE_DROPPED DATA_CORRUPTED
        DEPENDENT_PRIVILEGE_DESCRIPTORS_STILL_EXIST DEPRECATED_FEATURE DIAGNOSTICS_EXCEPTION DUPLICATE_FILE
        DUPLICATE_JSON_OBJECT_KEY_VALUE DYNAMIC_RESULT_SETS_RETURNED ERROR_IN_ASSIGNMENT ESCAPE_CHARACTER_CONFLICT
        EVENT_TRIGGER_PROTOCOL_VIOLATED EXTERNAL_ROUTINE_EXCEPTION EXTERNAL_ROUTINE_INVOCATION_EXCEPTION
        FDW_COLUMN_NAME_NOT_FOUND FDW_DYNAMIC_PARAMETER_VALUE_NEEDED FDW_ERROR FDW_FUNCTION_SEQUENCE_ERROR
        FDW_INCONSISTENT_DESCRIPTOR_INFORMATION FDW_INVALID_ATTRIBUTE_VALUE FDW_INVALID_COLUMN_NAME
        FDW_INVALID_COLUMN_NUMBER FDW_INVALID_DATA_TYPE FDW_INVALID_DATA_TYPE_DESCRIPTORS
        FDW_INVALID_DESCRIPTOR_FIELD_IDENTIFIER FDW_INVALID_HANDLE FDW_INVALID_OPTION_INDEX FDW_INVALID_OPTION_NAME
        FDW_INVALID_STRING_FORMAT FDW_INVALID_STRING_LENGTH_OR_BUFFER_LENGTH FDW_INVALID_USE_OF_NULL_POINTER
        FDW_NO_SCHEMAS FDW_OPTION_NAME_NOT_FOUND FDW_OUT_OF_MEMORY FDW_REPLY_HANDLE FDW_SCHEMA_NOT_FOUND
        FDW_TABLE_NOT_FOUND FDW_TOO_MANY_HANDLES FDW_UNABLE_TO_CREATE_EXECUTION FDW_UNABLE_TO_CREATE_REPLY
        FDW_UNABLE_TO_ESTABLISH_CONNECTION FILE_NAME_TOO_LONG FLOATING_POINT_EXCEPTION
        FUNCTION_EXECUTED_NO_RETURN_STATEMENT HELD_CURSOR_REQUIRES_SAME_ISOLATION_LEVEL
        IDLE_IN_TRANSACTION_SESSION_TIMEOUT IDLE_SESSION_TIMEOUT IMPLICIT_ZERO_BIT_PADDING
        INAPPROPRIATE_ACCESS_MODE_FOR_BRANCH_TRANSACTION INAPPROPRIATE_ISOLATION_LEVEL_FOR_BRANCH_TRANSACTION
        INDETERMINATE_COLLATION INDEX_CORRUPTED INDICATOR_OVERFLOW INSUFFICIENT_RESOURCES INTERNAL_ERROR
        INVALID_ARGUMENT_FOR_NTH_VALUE_FUNCTION INVALID_ARGUMENT_FOR_NTILE_FUNCTION
        INVALID_ARGUMENT_FOR_SQL_JSON_DATETIME_FUNCTION INVALID_ARGUMENT_FOR_WIDTH_BUCKET_FUNCTION
        INVALID_ARGUMENT_FOR_XQUERY INVALID_AUTHORIZATION_SPECIFICATION INVALID_BINARY_REPRESENTATION
        INVALID_CHARACTER_VALUE_FOR_CAST INVALID_COLUMN_DEFINITION INVALID_CURSOR_DEFINITION INVALID_DATABASE_DEFINITION
        INVALID_ESCAPE_CHARACTER INVALID_ESCAPE_OCTET INVALID_GRANTOR INVALID_GRANT_OPERATION
        INVALID_INDICATOR_PARAMETER_VALUE INVALID_JSON_TEXT INVALID_LIMIT_VALUE INVALID_LOCATOR_SPECIFICATION
        INVALID_PRECEDING_OR_FOLLOWING_SIZE INVALID_PREPARED_STATEMENT_DEFINITION INVALID_ROLE_SPECIFICATION
        INVALID_ROW_COUNT_IN_RESULT_OFFSET_CLAUSE INVALID_SCHEMA_DEFINITION INVALID_SQLSTATE_RETURNED
        INVALID_SQL_JSON_SUBSCRIPT INVALID_TABLESAMPLE_ARGUMENT INVALID_TABLESAMPLE_REPEAT
        INVALID_TRANSACTION_INITIATION INVALID_USE_OF_ESCAPE_CHARACTER INVALID_XML_COMMENT INVALID_XML_CONTENT
        INVALID_XML_DOCUMENT INVALID_XML_PROCESSING_INSTRUCTION IO_ERROR LOCATOR_EXCEPTION LOCK_FILE_EXISTS
        MODIFYING_SQL_DATA_NOT_PERMITTED MODIFYING_SQL_DATA_NOT_PERMITTED_ MORE_THAN_ONE_SQL_JSON_ITEM
        MOST_SPECIFIC_TYPE_MISMATCH NAME_TOO_LONG NONSTANDARD_USE_OF_ESCAPE_CHARACTER NON_NUMERIC_SQL_JSON_ITEM
        NON_UNIQUE_KEYS_IN_A_JSON_OBJECT NOT_AN_XML_DOCUMENT NO_ACTIVE_SQL_TRANSACTION_FOR_BRANCH_TRANSACTION
        NO_ADDITIONAL_DYNAMIC_RESULT_SETS_RETURNED NO_DATA NO_SQL_JSON_ITEM NULL_VALUE_ELIMINATED_IN_SET_FUNCTION
        NULL_VALUE_NOT_ALLOWED_ NULL_VALUE_NO_INDICATOR_PARAMETER OPERATOR_INTERVENTION PLPGSQL_ERROR
        PRIVILEGE_NOT_GRANTED PRIVILEGE_NOT_REVOKED PROHIBITED_SQL_STATEMENT_ATTEMPTED
        PROHIBITED_SQL_STATEMENT_ATTEMPTED_ PROTOCOL_VIOLATION READING_SQL_DATA_NOT_PERMITTED
        READING_SQL_DATA_NOT_PERMITTED_ RESERVED_NAME SAVEPOINT_EXCEPTION SCHEMA_AND_DATA_STATEMENT_MIXING_NOT_SUPPORTED
        SEQUENCE_GENERATOR_LIMIT_EXCEEDED SINGLETON_SQL_JSON_ITEM_REQUIRED SNAPSHOT_TOO_OLD
        SQLCLIENT_UNABLE_TO_ESTABLISH_SQLCONNECTION SQLSERVER_REJECTED_ESTABLISHMENT_OF_SQLCONNECTION
        SQL_JSON_ARRAY_NOT_FOUND SQL_JSON_ITEM_CANNOT_BE_CAST_TO_TARGET_TYPE SQL_JSON_MEMBER_NOT_FOUND
        SQL_JSON_NUMBER_NOT_FOUND SQL_JSON_OBJECT_NOT_FOUND SQL_JSON_SCALAR_REQUIRED SQL_ROUTINE_EXCEPTION
        SQL_STATEMENT_NOT_YET_COMPLETE SRF_PROTOCOL_VIOLATED STACKED_DIAGNOSTICS_ACCESSED_WITHOUT_ACTIVE_HANDLER
        STATEMENT_COMPLETION_UNKNOWN STRING_DATA_LENGTH_MISMATCH STRING_DATA_RIGHT_TRUNCATION_ SUCCESSFUL_COMPLETION
        SYNTAX_ERROR_OR_ACCESS_RULE_VIOLATION SYSTEM_ERROR TOO_MANY_ARGUMENTS TOO_MANY_COLUMNS
        TOO_MANY_JSON_ARRAY_ELEMENTS TOO_MANY_JSON_OBJECT_MEMBERS TRANSACTION_INTEGRITY_CONSTRAINT_VIOLATION
        TRANSACTION_RESOLUTION_UNKNOWN TRANSACTION_ROLLBACK TRANSACTION_TIMEOUT TRIGGERED_ACTION_EXCEPTION
        TRIGGERED_DATA_CHANGE_VIOLATION TRIGGER_PROTOCOL_VIOLATED TRIM_ERROR UNSAFE_NEW_ENUM_VALUE_USAGE
        UNTERMINATED_C_STRING WARNING ZERO_LENGTH_CHARACTER_STRING
    """,
    "psycopg2.errors": """
        AmbiguousParameter BranchTransactionAlreadyActive CannotConnectNow CantChangeRuntimeParam CollationMismatch
        ConfigFileError ConfigurationLimitExceeded ConnectionDoesNotExist ConnectionException ContainingSqlNotPermitted
        CrashShutdown DataCorrupted DatabaseDropped DependentPrivilegeDescriptorsStillExist DiagnosticsException
        DuplicateFile DuplicateJsonObjectKeyValue ErrorInAssignment EscapeCharacterConflict EventTriggerProtocolViolated
        ExternalRoutineException ExternalRoutineInvocationException FdwColumnNameNotFound FdwDynamicParameterValueNeeded
        FdwError FdwFunctionSequenceError FdwInconsistentDescriptorInformation FdwInvalidAttributeValue
        FdwInvalidColumnName FdwInvalidColumnNumber FdwInvalidDataType FdwInvalidDataTypeDescriptors
        FdwInvalidDescriptorFieldIdentifier FdwInvalidHandle FdwInvalidOptionIndex FdwInvalidOptionName
        FdwInvalidStringFormat FdwInvalidStringLengthOrBufferLength FdwInvalidUseOfNullPointer FdwNoSchemas
        FdwOptionNameNotFound FdwOutOfMemory FdwReplyHandle FdwSchemaNotFound FdwTableNotFound FdwTooManyHandles
        FdwUnableToCreateExecution FdwUnableToCreateReply FdwUnableToEstablishConnection FloatingPointException
        FunctionExecutedNoReturnStatement HeldCursorRequiresSameIsolationLevel IdleInTransactionSessionTimeout
        IdleSessionTimeout InappropriateAccessModeForBranchTransaction InappropriateIsolationLevelForBranchTransaction
        IndeterminateCollation IndexCorrupted IndicatorOverflow InsufficientResources InternalError_
        InvalidArgumentForNthValueFunction InvalidArgumentForNtileFunction InvalidArgumentForSqlJsonDatetimeFunction
        InvalidArgumentForWidthBucketFunction InvalidAuthorizationSpecification InvalidBinaryRepresentation
        InvalidCharacterValueForCast InvalidColumnDefinition InvalidCursorDefinition InvalidDatabaseDefinition
        InvalidEscapeCharacter InvalidEscapeOctet InvalidGrantOperation InvalidGrantor InvalidIndicatorParameterValue
        InvalidJsonText InvalidLocatorSpecification InvalidPrecedingOrFollowingSize InvalidPreparedStatementDefinition
        InvalidRoleSpecification InvalidRowCountInResultOffsetClause InvalidSchemaDefinition InvalidSqlJsonSubscript
        InvalidSqlstateReturned InvalidTablesampleArgument InvalidTablesampleRepeat InvalidTransactionInitiation
        InvalidUseOfEscapeCharacter InvalidXmlComment InvalidXmlContent InvalidXmlDocument
        InvalidXmlProcessingInstruction IoError LocatorException LockFileExists ModifyingSqlDataNotPermitted
        ModifyingSqlDataNotPermittedExt MoreThanOneSqlJsonItem MostSpecificTypeMismatch NameTooLong
        NoActiveSqlTransactionForBranchTransaction NoAdditionalDynamicResultSetsReturned NoData NoSqlJsonItem
        NonNumericSqlJsonItem NonUniqueKeysInAJsonObject NonstandardUseOfEscapeCharacter NotAnXmlDocument
        NullValueNoIndicatorParameter NullValueNotAllowedExt OperatorIntervention PlpgsqlError
        ProhibitedSqlStatementAttempted ProhibitedSqlStatementAttemptedExt ProtocolViolation ReadingSqlDataNotPermitted
        ReadingSqlDataNotPermittedExt ReservedName SavepointException SchemaAndDataStatementMixingNotSupported
        SequenceGeneratorLimitExceeded SingletonSqlJsonItemRequired SnapshotTooOld SqlJsonArrayNotFound
        SqlJsonItemCannotBeCastToTargetType SqlJsonMemberNotFound SqlJsonNumberNotFound SqlJsonObjectNotFound
        SqlJsonScalarRequired SqlRoutineException SqlStatementNotYetComplete SqlclientUnableToEstablishSqlconnection
        SqlserverRejectedEstablishmentOfSqlconnection SrfProtocolViolated StackedDiagnosticsAccessedWithoutActiveHandler
        StatementCompletionUnknown StringDataLengthMismatch SyntaxErrorOrAccessRuleViolation SystemError
        TooManyArguments TooManyColumns TooManyJsonArrayElements TooManyJsonObjectMembers
        TransactionIntegrityConstraintViolation TransactionResolutionUnknown TransactionRollback TransactionTimeout
        TriggerProtocolViolated TriggeredActionException TriggeredDataChangeViolation TrimError UnsafeNewEnumValueUsage
        UnterminatedCString Warning ZeroLengthCharacterString
    """,
    "psycopg2.extensions": """
        BINARYARRAY BOOLEAN BOOLEANARRAY BYTES BYTESARRAY Binary Boolean ConnectionInfo DATE DATEARRAY DATETIMEARRAY
        DECIMAL DECIMALARRAY Diagnostics FLOAT FLOATARRAY Float INTEGER INTEGERARRAY INTERVAL INTERVALARRAY ISQLQuote
        Int JSON JSONARRAY JSONB JSONBARRAY LONGINTEGER LONGINTEGERARRAY NoneAdapter Notify POLL_ERROR POLL_OK POLL_READ
        POLL_WRITE PYDATE PYDATEARRAY PYDATETIME PYDATETIMEARRAY PYDATETIMETZ PYDATETIMETZARRAY PYINTERVAL
        PYINTERVALARRAY PYTIME PYTIMEARRAY QueryCanceledError ROWIDARRAY SQL_IN STATUS_ASYNC STATUS_PREPARED
        STATUS_SETUP STATUS_SYNC STRINGARRAY TIME TIMEARRAY TRANSACTION_STATUS_ACTIVE TRANSACTION_STATUS_UNKNOWN
        TransactionRollbackError UNICODE UNICODEARRAY Xid adapters binary_types encodings lobject make_dsn
        register_adapter string_types
    """,
    "psycopg2.extras": """
        CompositeCaster DictConnection DictCursorBase HstoreAdapter Inet LoggingConnection LoggingCursor
        LogicalReplicationConnection MinTimeLoggingConnection MinTimeLoggingCursor NamedTupleConnection
        PhysicalReplicationConnection REPLICATION_LOGICAL REPLICATION_PHYSICAL RealDictConnection ReplicationCursor
        StopReplication UUID_adapter register_composite register_hstore register_inet wait_select
    """,
    "psycopg2.extras:DictCursor": """
        index
    """,
    "psycopg2.extras:Json": """
        prepare
    """,
    "psycopg2.extras:NamedTupleCursor": """
        MAX_CACHE Record
    """,
    "psycopg2.extras:RealDictCursor": """
        column_mapping
    """,
    "psycopg2.sql:Identifier": """
        string
    """,
    "requests": """
        FileModeWarning Request RequestsDependencyWarning URLRequired chardet_version charset_normalizer_version
        check_compatibility codes options
    """,
    "requests.adapters": """
        DEFAULT_CA_BUNDLE_PATH DEFAULT_POOL_TIMEOUT basestring
    """,
    "requests.adapters:HTTPAdapter": """
        add_headers build_connection_pool_key_attributes build_response cert_verify config get_connection
        get_connection_with_tls_context init_poolmanager poolmanager proxy_headers proxy_manager proxy_manager_for
        request_url
    """,
    "requests.auth": """
        AuthBase CONTENT_TYPE_FORM_URLENCODED CONTENT_TYPE_MULTI_PART HTTPDigestAuth HTTPProxyAuth basestring
    """,
    "requests.exceptions": """
        ContentDecodingError FileModeWarning InvalidProxyURL InvalidURL RequestsDependencyWarning RequestsWarning
        StreamConsumedError URLRequired UnrewindableBodyError
    """,
    "requests.models": """
        CONTENT_CHUNK_SIZE DEFAULT_REDIRECT_LIMIT ITER_CHUNK_SIZE REDIRECT_STATI Request RequestEncodingMixin
        RequestHooksMixin basestring
    """,
    "requests.models:Headers": """
        encoding get_list multi_items raw
    """,
    "requests.models:PreparedRequest": """
        copy deregister_hook hooks prepare prepare_auth prepare_body prepare_content_length prepare_cookies
        prepare_headers prepare_hooks prepare_method prepare_url register_hook
    """,
    "requests.models:Response": """
        apparent_encoding connection cookies elapsed is_permanent_redirect links next raw
    """,
    "requests.packages": """
        mod package target
    """,
    "requests.sessions": """
        DEFAULT_PORTS DEFAULT_REDIRECT_LIMIT REDIRECT_STATI SessionRedirectMixin merge_hooks merge_setting session
    """,
    "requests.sessions:Session": """
        cert cookies get_redirect_target hooks max_redirects merge_environment_settings options prepare_request proxies
        rebuild_auth rebuild_method rebuild_proxies resolve_redirects should_strip_auth stream trust_env verify
    """,
    "urllib.request": """
        AbstractBasicAuthHandler AbstractDigestAuthHandler AbstractHTTPHandler BaseHandler CacheFTPHandler DataHandler
        FTPHandler FancyURLopener FileHandler HTTPBasicAuthHandler HTTPCookieProcessor HTTPDefaultErrorHandler
        HTTPDigestAuthHandler HTTPErrorProcessor HTTPHandler HTTPPasswordMgr HTTPPasswordMgrWithDefaultRealm
        HTTPPasswordMgrWithPriorAuth HTTPRedirectHandler HTTPSHandler MAXFTPCACHE ProxyBasicAuthHandler
        ProxyDigestAuthHandler ProxyHandler URLopener UnknownHandler ftpcache ftperrors ftpwrapper getproxies
        getproxies_environment localhost noheaders parse_http_list parse_keqv_list pathname2url proxy_bypass
        proxy_bypass_environment request_host thishost url2pathname urlcleanup
    """,
    "urllib.request:OpenerDirector": """
        add_handler close error handle_error handle_open handlers process_request process_response
    """,
    "urllib.request:Request": """
        add_unredirected_header fragment has_proxy origin_req_host set_proxy unredirected_hdrs unverifiable
    """,
    "urllib3": """
        BaseHTTPResponse HTTPConnectionPool HTTPHeaderDict HTTPResponse HTTPSConnectionPool PoolManager ProxyManager
        Timeout add_stderr_logger connection_from_url encode_multipart_formdata make_headers proxy_from_url request
    """,
    "urllib3.exceptions": """
        BodyNotHttplibCompatible ClosedPoolError ConnectionError DecodeError DependencyWarning EmptyPoolError
        FullPoolError HeaderParsingError HostChangedError IncompleteRead InsecurePlatformWarning InvalidChunkLength
        LocationParseError LocationValueError NameResolutionError NotOpenSSLWarning PoolError ProxyError
        ProxySchemeUnknown ProxySchemeUnsupported RequestError ResponseNotChunked SSLError SecurityWarning
        SystemTimeWarning TimeoutStateError URLSchemeUnknown UnrewindableBodyError
    """,
    "urllib3.response": """
        BaseHTTPResponse BrotliDecoder BytesQueueBuffer ContentDecoder DeflateDecoder GzipDecoder GzipDecoderState
        HAS_ZSTD MultiDecoder ZstdDecoder
    """,
    "urllib3.response:HTTPResponse": """
        CONTENT_DECODERS DECODER_ERROR_CLASSES REDIRECT_STATUSES auto_close chunk_left chunked close closed connection
        decode_content drain_conn enforce_content_length fileno flush getheader getheaders geturl info isatty isclosed
        json length_remaining msg read read1 read_chunked readable readinto readline readlines reason release_conn
        retries seek seekable shutdown stream supports_chunked_reads tell truncate url version version_string writable
        writelines
    """,
    "urllib3.util": """
        ALPN_PROTOCOLS IS_PYOPENSSL SKIPPABLE_HEADERS SKIP_HEADER SSLContext Timeout Url assert_fingerprint
        create_urllib3_context is_connection_dropped is_fp_closed make_headers parse_url resolve_cert_reqs
        resolve_ssl_version ssl_wrap_socket wait_for_read wait_for_write
    """,
}
