from PyInstaller.utils.hooks import collect_dynamic_libs

from gtd_sdk.network.runtime import telemetry_off

# OpenVINO opens these by name, so no analysis finds them. Its other plugins are 70 MB unused.
with telemetry_off():
    binaries = collect_dynamic_libs(
        "openvino", search_patterns=["*_cpu_plugin*", "*_ir_frontend*", "*tbb*"]
    )
# The model converter: it holds the telemetry, and would bring torch along.
excludedimports = ["openvino.tools"]
