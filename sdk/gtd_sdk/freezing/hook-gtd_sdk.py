from PyInstaller.utils.hooks import collect_data_files

datas = collect_data_files("gtd_sdk", includes=["default_bundle/*"])
