mobwise_part(formats PUBLIC mobwise::world PRIVATE PkgConfig::mobwise_libdeflate PkgConfig::mobwise_liblz4)
mobwise_table(formats legacy_blocks legacy_blocks.json.gz)
mobwise_table(formats bedrock_blocks bedrock_blocks.json.gz)
