# Builds engine_test, without Python, in build/native/VARIANT. Run it from the repository's root.
VARIANT ?= plain
OUT := build/native/$(VARIANT)

FLAGS_plain := -O2
FLAGS_address := -O1 -g1 -fsanitize=address,undefined -fno-sanitize-recover=all
FLAGS_thread := -O1 -g1 -fsanitize=thread
FLAGS_arm := -O2 -static
FLAGS := -std=c++17 -Wall -Wextra -Werror -ffp-contract=off -pthread -Inative $(FLAGS_$(VARIANT))

ifeq ($(VARIANT),arm)
CXX := aarch64-linux-gnu-g++
else
%_avx2.o: WIDE := -mavx2 -mfma
%_avx2_vnni.o: WIDE := -mavx2 -mfma -mavxvnni
%_avx512.o: WIDE := -mavx512f -mavx512bw -mavx512vl -mfma
%_avx512_vnni.o: WIDE := -mavx512f -mavx512bw -mavx512vl -mfma -mavx512vnni
endif

FOLDERS := engine frames decode tests
SOURCES := $(filter-out %/bind.cpp %/binding.cpp,$(wildcard $(FOLDERS:%=native/%/*.cpp)))
SOURCES += native/layout/overlaps.cpp
OBJECTS := $(SOURCES:native/%.cpp=$(OUT)/%.o)

$(OUT)/engine_test: $(OBJECTS)
	$(CXX) $(FLAGS) $^ -o $@

$(OUT)/%.o: native/%.cpp
	mkdir -p $(@D)
	$(CXX) $(FLAGS) $(WIDE) -MMD -MP -c $< -o $@

-include $(OBJECTS:.o=.d)
