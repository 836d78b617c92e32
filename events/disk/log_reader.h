#pragma once

#include "events/disk/input.h"
