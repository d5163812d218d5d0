mobwise_part(core PUBLIC fmt::fmt Threads::Threads)
target_compile_features(mobwise_core PUBLIC cxx_std_20)
# A fused multiply-add rounds once where the games round twice. Nothing reads errno after a square root.
target_compile_options(mobwise_core PUBLIC -ffp-contract=off -fno-math-errno)
mobwise_table(core trigonometry)
