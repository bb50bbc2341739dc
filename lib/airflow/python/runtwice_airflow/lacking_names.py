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
    "airflow.plugins_manager": """
        AirflowPluginException AirflowPluginSource EntryPointSource PluginsDirectorySource ensure_plugins_loaded
        get_plugin_info initialize_extra_operators_links_plugins initialize_fastapi_plugins initialize_flask_plugins
        initialize_hook_lineage_readers_plugins initialize_priority_weight_strategy_plugins
        initialize_timetables_plugins initialize_ui_plugins integrate_listener_plugins integrate_macros_plugins
        is_valid_plugin load_entrypoint_plugins load_plugins_from_plugin_directory load_providers_plugins make_module
        register_plugin
    """,
    "airflow.plugins_manager:AirflowPlugin": """
        admin_views appbuilder_menu_items appbuilder_views external_views fastapi_apps fastapi_root_middlewares
        flask_blueprints global_operator_extra_links hook_lineage_readers listeners macros menu_links on_load
        operator_extra_links priority_weight_strategies react_apps source validate
    """,
    "airflow.providers.common.io.operators.file_transfer:FileTransferOperator": """
        get_openlineage_facets_on_start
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
    "airflow.providers.standard.operators.isolated:ExternalPythonOperator": """
        AIRFLOW_SERIALIZABLE_CONTEXT_KEYS BASE_SERIALIZABLE_CONTEXT_KEYS PENDULUM_SERIALIZABLE_CONTEXT_KEYS
        get_python_source pickling_library
    """,
    "airflow.providers.standard.operators.isolated:PythonVirtualenvOperator": """
        AIRFLOW_SERIALIZABLE_CONTEXT_KEYS BASE_SERIALIZABLE_CONTEXT_KEYS PENDULUM_SERIALIZABLE_CONTEXT_KEYS
        get_python_source pickling_library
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
        ExternalDagLink
    """,
    "airflow.providers.standard.sensors.external_task:ExternalTaskMarker": """
        execution_date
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
    "airflow.sdk": """
        BaseOperatorLink SecretCache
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
        AssetAliasEvent AssetAliasUniqueKey AssetBooleanCondition AssetUniqueKey Model normalize_noop
    """,
    "airflow.sdk.definitions.asset.decorators": """
        AssetDefinition MultiAssetDefinition
    """,
    "airflow.sdk.definitions.asset.decorators:asset": """
        access_control create_dag dag_display_name dag_id description extra group is_paused_upon_creation name
        on_failure_callback on_success_callback owner_links params schedule tags uri watchers
    """,
    "airflow.sdk.definitions.asset:Asset": """
        asprofile asset_type normalized_uri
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
    "airflow.sdk.io": """
        attach get_fs has_fs
    """,
    "airflow.sdk.io.path:ObjectStoragePath": """
        checksum chmod cwd expanduser from_uri fs full_match group hardlink_to home is_block_device is_char_device
        is_fifo is_junction is_mount is_reserved is_socket is_symlink joinuri lchmod lstat owner parser read_block
        readlink root_marker samefile sign symlink_to ukey walk
    """,
    "airflow.sdk.io.path:stat_result": """
        st_dev st_gid st_ino st_nlink st_uid
    """,
    "airflow.sdk.module_loading": """
        is_valid_dotpath qualname
    """,
    "airflow.serialization.serde": """
        decode encode
    """,
    "airflow.timetables.base:Timetable": """
        run_ordering
    """,
    "airflow.triggers.base": """
        StartTriggerArgs trigger_event_discriminator
    """,
    "airflow.triggers.base:BaseEventTrigger": """
        hash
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
}
