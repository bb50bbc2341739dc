"""By `module` or `module:Class`. Written by scripts/real-airflow/lacking-names.ts."""

LACKING = {
    "airflow.configuration": """
        ConfigModifications create_default_config_parser create_provider_config_fallback_defaults ensure_secrets_loaded
        expand_env_var get_airflow_config get_airflow_home get_all_expansion_variables get_custom_secret_backend
        initialize_auth_manager initialize_config initialize_secrets_backends load_standard_airflow_configuration
        make_group_other_inaccessible retrieve_configuration_description run_command
        write_default_airflow_configuration_if_needed
    """,
    "airflow.configuration:AirflowConfigParser": """
        as_dict clear configuration_description deprecated_options deprecated_sections deprecated_values enums_options
        expand_all_configuration_values get_default_value get_mandatory_list_value get_mandatory_value
        get_options_including_defaults get_provider_config_fallback_defaults get_sections_including_defaults getjson
        getlist gettimedelta inversed_deprecated_options inversed_deprecated_sections is_template is_validated items
        keys load_providers_configuration load_test_config make_sure_configuration_loaded mask_secrets optionxform pop
        popitem providers_configuration_loaded read read_dict remove_all_read_configurations remove_option
        restore_core_default_configuration sensitive_config_values set setdefault suppress_future_warnings update
        upgraded_values validate values write write_custom_config
    """,
    "airflow.exceptions": """
        AirflowClusterPolicyError AirflowClusterPolicySkipDag AirflowClusterPolicyViolation
        AirflowDagDuplicatedIdException AirflowFileParseException AirflowInternalRuntimeError
        AirflowUnsupportedFileTypeException ConnectionNotUnique DagCodeNotFound DagRunTriggerException
        DeserializationError DeserializingResultError FileSyntaxError InvalidStatsNameException NotMapped
        PodMutationHookException PodReconciliationError PoolNotFound TaskInstanceNotFound UnknownExecutorException
        VariableNotUnique
    """,
    "airflow.models": """
        Base BaseOperatorLink DagBag DagModel DagTag DagWarning DbCallbackRequest Deadline Log Pool
        RenderedTaskInstanceFields TaskReschedule Trigger clear_task_instances import_all_models
    """,
    "airflow.models.connection": """
        sanitize_conn_id
    """,
    "airflow.models.connection:Connection": """
        get_extra get_password get_team_name id is_encrypted is_extra_encrypted log logger on_db_load rotate_fernet_key
        set_extra set_password team_id test_connection
    """,
    "airflow.models.dagrun": """
        DagRunNote TISchedulingDecision get_or_create_dagrun
    """,
    "airflow.models.dagrun:DagRun": """
        DEFAULT_DAGRUNS_TO_EXAMINE active_runs_of_dags active_spans backfill backfill_id backfill_max_active_runs
        bundle_version check_version_id_exists_in_dr clear_number conf context_carrier created_dag_version
        created_dag_version_id creating_job_id dag dag_id dag_model dag_run_note dag_versions data_interval_end
        data_interval_start deadlines duration end_date end_dr_span_if_needed fetch_task_instance fetch_task_instances
        find_duplicate generate_run_id get_dag get_last_ti get_latest_runs get_log_template get_previous_dagrun
        get_previous_scheduled_dagrun get_queued_dag_runs_to_set_running get_running_dag_runs_to_examine get_state
        get_task_instance get_task_instances handle_dag_callback id last_scheduling_decision log log_template_id logger
        logical_date max_active_runs note notify_dagrun_state_changed queued_at refresh_from_db run_after run_id
        run_type schedule_tis scheduled_by_job_id set_active_spans set_dagrun_span_attrs set_state span_status
        start_date start_dr_spans_if_needed state stats_tags task_instance_scheduling_decisions task_instances
        task_instances_histories triggered_by triggering_user_name update_state updated_at validate_run_id
        verify_integrity version_number
    """,
    "airflow.models.taskinstance": """
        TaskInstanceNote clear_task_instances uuid7
    """,
    "airflow.models.taskinstance:TaskInstance": """
        are_dependencies_met are_dependents_done check_and_change_state_before_execution clear_db_references
        clear_next_method_args context_carrier custom_operator_name dag_id dag_model dag_run dag_version dag_version_id
        duration duration_expression_update emit_state_change_metric end_date error executor executor_config
        external_executor_id fetch_handle_failure_context filter_for_tis get_dagrun get_failed_dep_statuses
        get_num_running_task_instances get_previous_dagrun get_previous_ti get_relevant_upstream_map_indexes
        get_task_instance get_template_context handle_failure hitl_detail hostname id init_on_load insert_mapping
        is_eligible_to_retry is_premature is_trigger_log_context key last_heartbeat_at log log_url logger logical_date
        map_index mark_success_url max_tries next_kwargs next_method next_retry_datetime note operator operator_name pid
        pool pool_slots prepare_db_for_next_try priority_weight queue queued_by_job_id queued_dttm raw ready_for_retry
        refresh_from_db refresh_from_task register_asset_changes_in_db render_templates rendered_map_index
        rendered_task_instance_fields run run_after run_as_user run_id save_to_db scheduled_dttm set_duration set_state
        span_status start_date state stats_tags task task_display_name task_id task_instance_note test_mode
        ti_selector_condition to_runtime_ti trigger trigger_id trigger_timeout triggerer_job try_number unixname
        update_heartbeat update_rtif updated_at xcom_pull xcom_push
    """,
    "airflow.models.variable:Variable": """
        check_for_write_conflict description get_team_name get_val get_variable_from_secrets id is_encrypted key log
        logger on_db_load rotate_fernet_key set_val team_id val
    """,
    "airflow.providers.common.sql.hooks.handlers": """
        get_row_count
    """,
    "airflow.providers.common.sql.hooks.sql": """
        ConnectorProtocol resolve_dialects
    """,
    "airflow.providers.common.sql.hooks.sql:DbApiHook": """
        bulk_dump bulk_load connection_extra connection_extra_lower connector dialect dialect_name escape_word_format
        get_openlineage_authority_part get_openlineage_database_dialect get_openlineage_database_info
        get_openlineage_database_specific_lineage get_openlineage_default_schema get_reserved_words
        insert_statement_format inspector replace_statement_format reserved_words sqlalchemy_url strip_semicolon
        supports_autocommit supports_executemany
    """,
    "airflow.providers.common.sql.operators.base:BaseSQLOperator": """
        get_hook get_openlineage_facets_on_complete get_openlineage_facets_on_start
    """,
    "airflow.providers.common.sql.operators.insert_rows:SQLInsertRowsOperator": """
        column_names table_name_with_schema
    """,
    "airflow.providers.common.sql.operators.query_checks:SQLIntervalCheckOperator": """
        date_filter_column days_back metrics_sorted ratio_formulas sql table
    """,
    "airflow.providers.common.sql.operators.query_checks:SQLThresholdCheckOperator": """
        push
    """,
    "airflow.providers.common.sql.operators.query_checks:SQLValueCheckOperator": """
        check_value has_tolerance
    """,
    "airflow.providers.common.sql.operators.sql": """
        default_output_processor
    """,
    "airflow.providers.common.sql.operators.sql:BranchSQLOperator": """
        follow_branch
    """,
    "airflow.providers.common.sql.operators.table_checks:SQLColumnCheckOperator": """
        column_checks sql_check_template
    """,
    "airflow.providers.common.sql.operators.table_checks:SQLTableCheckOperator": """
        sql_check_template
    """,
    "airflow.providers.standard.exceptions": """
        ExternalDagDeletedError ExternalDagNotFoundError ExternalTaskGroupNotFoundError ExternalTaskNotFoundError
        HITLRejectException HITLTimeoutError HITLTriggerEventError
    """,
    "airflow.providers.standard.hooks.filesystem:FSHook": """
        conn conn_name_attr conn_type default_conn_name hook_name test_connection
    """,
    "airflow.providers.standard.operators.datetime": """
        target_times_as_dates
    """,
    "airflow.providers.standard.operators.python": """
        BranchExternalPythonOperator BranchPythonVirtualenvOperator ExternalPythonOperator PythonVirtualenvOperator
    """,
    "airflow.providers.standard.operators.python:PythonOperator": """
        BLUE aexecute execute_callable is_async
    """,
    "airflow.providers.standard.operators.trigger_dagrun": """
        DagIsPaused TriggerDagRunLink
    """,
    "airflow.providers.standard.operators.trigger_dagrun:TriggerDagRunOperator": """
        fail_when_dag_is_paused note openlineage_inject_parent_info
    """,
    "airflow.providers.standard.sensors.external_task": """
        ExternalDagLink ExternalTaskMarker
    """,
    "airflow.providers.standard.sensors.external_task:ExternalTaskSensor": """
        check_existence external_dates_filter get_count get_external_task_group_task_ids
    """,
    "airflow.providers.standard.triggers.external_task:DagStateTrigger": """
        execution_dates validate_count_dags_af_3
    """,
    "airflow.providers.standard.triggers.external_task:WorkflowTrigger": """
        execution_dates soft_fail
    """,
    "airflow.providers.standard.triggers.file": """
        FileDeleteTrigger
    """,
    "airflow.sdk": """
        AssetAlias AssetWatcher BaseOperatorLink ObjectStoragePath SecretCache
    """,
    "airflow.sdk.bases.decorator": """
        ExpandableFactory Task get_unique_task_id
    """,
    "airflow.sdk.bases.decorator:DecoratedMappedOperator": """
        op_kwargs_expand_input python_callable
    """,
    "airflow.sdk.bases.decorator:DecoratedOperator": """
        get_python_source op_args op_kwargs python_callable
    """,
    "airflow.sdk.bases.hook:BaseHook": """
        aget_connection get_connection_form_widgets get_ui_field_behaviour
    """,
    "airflow.sdk.bases.notifier:BaseNotifier": """
        async_notify
    """,
    "airflow.sdk.bases.operator": """
        BaseOperatorMeta ExecutorSafeguard TriggerFailureReason coerce_resources coerce_timedelta db_safe_priority
        get_merged_defaults parse_retries partial
    """,
    "airflow.sdk.bases.operator:BaseOperator": """
        add_inlets add_outlets default_args dry_run expand_start_trigger_args get_serialized_fields
        has_on_execute_callback has_on_failure_callback has_on_retry_callback has_on_skipped_callback
        has_on_success_callback overwrite_rtif_after_execution shallow_copy_attrs start_trigger_args task_concurrency
        unmap
    """,
    "airflow.sdk.bases.xcom": """
        TIKeyProtocol
    """,
    "airflow.sdk.bases.xcom:XComResult": """
        from_xcom_response type
    """,
    "airflow.sdk.definitions._internal.abstractoperator:AbstractOperator": """
        HIDE_ATTRS_FROM_UI get_needs_expansion get_parse_time_mapped_ti_count get_upstreams_follow_setups
        get_upstreams_only_setups get_upstreams_only_setups_and_teardowns iter_mapped_dependants iter_mapped_task_groups
        operator_extra_links serialize_for_task_group
    """,
    "airflow.sdk.definitions._internal.expandinput:DictOfListsExpandInput": """
        EXPAND_INPUT_TYPE get_parse_time_mapped_ti_count
    """,
    "airflow.sdk.definitions._internal.expandinput:ListOfDictsExpandInput": """
        EXPAND_INPUT_TYPE get_parse_time_mapped_ti_count
    """,
    "airflow.sdk.definitions._internal.mixins:DependencyMixin": """
        as_setup as_teardown update_relative
    """,
    "airflow.sdk.definitions._internal.types:ArgNotSet": """
        deserialize serialize
    """,
    "airflow.sdk.definitions.asset": """
        AssetAlias AssetAliasEvent AssetAliasUniqueKey AssetBooleanCondition AssetNameRef AssetRef AssetUniqueKey
        AssetUriRef AssetWatcher Model normalize_noop
    """,
    "airflow.sdk.definitions.asset.decorators": """
        AssetDefinition MultiAssetDefinition
    """,
    "airflow.sdk.definitions.asset.decorators:asset": """
        access_control create_dag dag_display_name dag_id description extra group is_paused_upon_creation name
        on_failure_callback on_success_callback owner_links params schedule tags uri watchers
    """,
    "airflow.sdk.definitions.asset:Asset": """
        asprofile asset_type normalized_uri watchers
    """,
    "airflow.sdk.definitions.asset:AssetAll": """
        agg_func
    """,
    "airflow.sdk.definitions.asset:AssetAny": """
        agg_func
    """,
    "airflow.sdk.definitions.asset:BaseAsset": """
        as_expression iter_asset_aliases iter_asset_refs iter_assets iter_dag_dependencies
    """,
    "airflow.sdk.definitions.asset:Metadata": """
        alias
    """,
    "airflow.sdk.definitions.connection:Connection": """
        EXTRA_KEY as_json async_get from_json from_uri get_extra_dejson to_dict
    """,
    "airflow.sdk.definitions.context": """
        context_merge render_template render_template_as_native render_template_to_string
    """,
    "airflow.sdk.definitions.dag:DAG": """
        access_control cli deadline disable_bundle_versioning edge_info get_serialized_fields has_on_failure_callback
        has_on_success_callback last_loaded partial partial_subset resolve_template_files set_edge_info
        sla_miss_callback tasks_upstream_of_teardowns test timetable_summary validate_setup_teardown
    """,
    "airflow.sdk.definitions.decorators": """
        dag run_if setup_task skip_if teardown_task
    """,
    "airflow.sdk.definitions.edges": """
        EdgeInfoType
    """,
    "airflow.sdk.definitions.edges:EdgeModifier": """
        add_edge_info
    """,
    "airflow.sdk.definitions.mappedoperator": """
        ensure_xcomarg_return_value is_mappable_value validate_mapping_kwargs
    """,
    "airflow.sdk.definitions.mappedoperator:MappedOperator": """
        deps expand_start_from_trigger expand_start_trigger_args extra_links get_extra_links get_serialized_fields
        global_operator_extra_link_dict has_on_execute_callback has_on_failure_callback has_on_retry_callback
        has_on_skipped_callback has_on_success_callback iter_mapped_dependencies operator_extra_link_dict
        start_from_trigger start_trigger_args template_fields_renderers ui_color ui_fgcolor unmap
    """,
    "airflow.sdk.definitions.mappedoperator:OperatorPartial": """
        kwargs operator_class params
    """,
    "airflow.sdk.definitions.param:DagParam": """
        current_dag deserialize serialize
    """,
    "airflow.sdk.definitions.param:Param": """
        CLASS_IDENTIFIER deserialize dump serialize
    """,
    "airflow.sdk.definitions.param:ParamsDict": """
        deserialize serialize suppress_exception
    """,
    "airflow.sdk.definitions.taskgroup:MappedTaskGroup": """
        get_parse_time_mapped_ti_count iter_mapped_dependencies
    """,
    "airflow.sdk.definitions.taskgroup:TaskGroup": """
        add_suffix_on_collision create_root dag_id downstream_group_ids downstream_join_id downstream_list end_date
        get_dag get_direct_relative_ids get_direct_relatives get_flat_relative_ids get_flat_relatives
        get_task_group_dict get_upstreams_follow_setups get_upstreams_only_setups
        get_upstreams_only_setups_and_teardowns group_display_name has_dag hierarchical_alphabetical_sort
        iter_mapped_task_groups log serialize_for_task_group start_date topological_sort upstream_group_ids
        upstream_join_id upstream_list used_group_ids
    """,
    "airflow.sdk.definitions.variable:Variable": """
        description key value
    """,
    "airflow.sdk.definitions.xcom_arg": """
        get_task_map_length serialize_xcom_arg
    """,
    "airflow.sdk.definitions.xcom_arg:MapXComArg": """
        arg callables
    """,
    "airflow.sdk.definitions.xcom_arg:XComArg": """
        apply_upstream_relationship iter_xcom_references
    """,
    "airflow.sdk.exceptions": """
        ErrorType
    """,
    "airflow.sdk.execution_time.callback_runner": """
        ExecutionCallableRunner create_executable_runner
    """,
    "airflow.sdk.execution_time.context": """
        ConnectionAccessor InletEventsAccessors MacrosAccessor OutletEventAccessor OutletEventAccessors
        TriggeringAssetEventsAccessor VariableAccessor context_get_outlet_events context_to_airflow_vars
        context_update_for_unmapped set_current_context
    """,
    "airflow.sdk.execution_time.lazy_sequence": """
        LazyXComIterator
    """,
    "airflow.sdk.execution_time.task_instance:RuntimeTaskInstance": """
        bundle_instance context_carrier dag_version_id get_relevant_upstream_map_indexes render_templates
    """,
    "airflow.sdk.module_loading": """
        is_valid_dotpath qualname
    """,
    "airflow.serialization.serde": """
        decode encode
    """,
    "airflow.timetables.base": """
        DagRunInfo DataInterval TimeRestriction
    """,
    "airflow.timetables.base:Timetable": """
        description deserialize generate_run_id infer_manual_data_interval next_dagrun_info periodic run_ordering
        serialize
    """,
    "airflow.triggers.base": """
        BaseEventTrigger StartTriggerArgs trigger_event_discriminator
    """,
    "airflow.triggers.base:BaseTaskEndEvent": """
        ser_model xcoms
    """,
    "airflow.triggers.base:BaseTrigger": """
        repr task_instance trigger_id
    """,
    "airflow.utils": """
        add_deprecated_classes
    """,
    "airflow.utils.log.logging_mixin": """
        ExternalLoggingMixin RedirectStdHandler SetContextPropagate StreamLogWriter remove_escape_codes set_context
    """,
    "airflow.utils.operator_helpers": """
        KeywordParameters
    """,
    "airflow.utils.state": """
        IntermediateTIState TerminalTIState
    """,
    "airflow.utils.state:State": """
        adoptable_states color color_fg dag_states finished_dr_states state_color unfinished_dr_states
    """,
    "airflow.utils.types": """
        DagRunTriggeredByType
    """,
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
        FileModeWarning PreparedRequest Request RequestsDependencyWarning TooManyRedirects URLRequired chardet_version
        charset_normalizer_version check_compatibility codes options
    """,
    "requests.auth": """
        AuthBase CONTENT_TYPE_FORM_URLENCODED CONTENT_TYPE_MULTI_PART HTTPDigestAuth HTTPProxyAuth basestring
    """,
    "requests.exceptions": """
        ChunkedEncodingError ContentDecodingError FileModeWarning InvalidProxyURL InvalidSchema InvalidURL ProxyError
        RequestsDependencyWarning RequestsWarning RetryError SSLError StreamConsumedError URLRequired
        UnrewindableBodyError
    """,
    "requests.models": """
        CONTENT_CHUNK_SIZE DEFAULT_REDIRECT_LIMIT ITER_CHUNK_SIZE PreparedRequest REDIRECT_STATI Request
        RequestEncodingMixin RequestHooksMixin basestring
    """,
    "requests.models:Response": """
        apparent_encoding close connection cookies elapsed history is_permanent_redirect is_redirect iter_content links
        next raw request
    """,
    "requests.sessions": """
        DEFAULT_PORTS DEFAULT_REDIRECT_LIMIT REDIRECT_STATI SessionRedirectMixin merge_hooks merge_setting session
    """,
    "requests.sessions:Session": """
        adapters cert cookies get_adapter get_redirect_target hooks max_redirects merge_environment_settings mount
        options prepare_request proxies rebuild_auth rebuild_method rebuild_proxies resolve_redirects send
        should_strip_auth stream trust_env verify
    """,
}
